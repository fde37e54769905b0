import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from condor_doctor.cli.main import cli
from condor_doctor.views.machines import pool_view
from condor_doctor.views.pool_picture import pool_picture
from tests.machines.pools import Daemons, status_table, troubled_pool


def picture_of(investigation, folder, width=900):
    investigation.add([folder])
    return pool_picture(pool_view(investigation.state), width)


@pytest.mark.parametrize("width", [420, 900, 1900])
@pytest.mark.parametrize("size", [1, 5, 200])
def test_every_machine_is_in_one_box_and_all_can_be_clicked(investigation, write, size, width):
    picture = picture_of(investigation, write(troubled_pool(size)), width)
    names = [one.name for box in picture.boxes for one in box.machines]
    assert len(names) == len(set(names)) == size + 2
    for box in picture.boxes:
        assert 0 <= box.x < box.x + 100 < box.x + box.width <= width and box.y + box.height <= picture.height
    assert all(a.y != b.y or a.x + a.width < b.x for a, b in combinations(picture.boxes, 2))
    assert all(picture.at(*arrow.middle) is arrow for arrow in picture.arrows)
    assert picture.captions == (["desk cannot reach node3"] if size > 1 else [])


def test_sound_machines_merge_and_the_troubled_keep_their_names(investigation, write):
    picture = picture_of(investigation, write(troubled_pool(200)))
    assert [box.title for box in picture.boxes] == ["hub", "node2", "node3", "node4", "node5", "196 machines", "desk"]
    arrows = {(arrow.caller.title, arrow.callee.title): arrow.state for arrow in picture.arrows}
    assert (arrows["desk", "node3"], arrows["node3", "desk"], arrows["node3", "hub"]) == (
        "failing",
        "unknown",
        "working",
    )


def test_a_failing_call_between_two_desktops_is_drawn(investigation, write):
    pool = Daemons().unreachable("node1", "schedd", "node2", 50)
    for node in ("node1", "node2"):
        pool.start(node, "schedd", 0).start(node, "startd", 0)
    picture = picture_of(investigation, write(pool.files()))
    assert [(arrow.ends, arrow.state) for arrow in picture.arrows] == [(("node1", "node2"), "failing")]
    assert max(y for _, y in picture.arrows[0].points) < picture.height


@pytest.mark.parametrize("real", [False, True])
def test_the_report_has_the_picture_with_names_replaced(write, tmp_path, real):
    page = tmp_path / "report.html"
    arguments = ["report", str(write(troubled_pool(5))), "-o", str(page), *(["--real-names"] if real else [])]
    assert CliRunner().invoke(cli, arguments).exit_code == 0
    words = " ".join(ElementTree.fromstring(re.search("(?s)<svg.*?</svg>", page.read_text("utf-8"))[0]).itertext())
    assert "cannot reach" in words and "12 failed" in words
    assert [name in words for name in ("desk", "hub", "node2", "node4")] == [real] * 4


def test_the_report_replaces_names_that_only_a_table_or_a_bare_ad_gives(write, tmp_path):
    pool = Daemons().start("hub", "collector", 0)
    pool.log("hub", "collector", 5, 'StartdAd     : Inserting ** "< ZEBULON , 10.1.0.77 >"')
    page, folder = tmp_path / "report.html", write(pool.files() | status_table("slot1@quirinal", "ysolde"))
    assert CliRunner().invoke(cli, ["report", str(folder), "-o", str(page)]).exit_code == 0
    text = page.read_text("utf-8").lower()
    assert text.count("execute · ") == 3 and not re.search("zebulon|quirinal|ysolde", text)
