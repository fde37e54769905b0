"""What is masked wherever text leaves the program."""

import io

import pytest

from condor_doctor import secrets
from condor_doctor.secrets import mask_secrets, masked_blocks, rewritten
from tests.report.helpers import CLAIM, KEY

# In each, § stands for the secret.
SHAPES = [
    ("ClaimId (<10.1.2.4:9618>#1709546400#18#§) and GlobalJobId", KEY),
    ('match <10.1.2.4:9618?sock=startd_1>#1709546400#3#[Encryption="YES";Integrity="YES";]§ deleted', KEY),
    ("Match record (<10.1.2.4:1034>#1172000000#§, 12, 0) deleted", "77"),
    ("token § was refused", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJraW0ifQ.c2lnbmF0dXJl"),
    ("cut short: §", "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJr"),
    ("KEYPRINTF: [24] §", KEY),
    ("CONDOR_PRIVATE_INHERIT FamilySessionKey:§ next", f"family:cm:12#[a]{KEY}"),
    ("0 SharedPort:§/shadow_1_2", KEY),
    ("FileTransfer::HandleCommands read transkey=§", "1#6b2e2f2e143e4ece"),
    ('TransferKey = "§"', "1#6b2e2f2e143e4ece"),
    ('_condor_privSecret = "§"', "two words"),
    ("Assigned capability to treq: §.", "abcdefgh"),
    ("cannot get https://kim:§@files.test/in.dat", "p@ss"),
    ("s3://bucket/in?X-Amz-Signature=§&x=1", "abc123"),
    ("osdf:///in?authz=§ failed", "Bearer%20abc"),
    ("Authorization: Basic §", "a2ltOmh1bnRlcjI="),
    ("C:\\>condor_store_cred add -u kim@LAB -p § -c", "hunter2"),
    ("About to exec fit --password § --fast", "hunter2"),
    ("QUILL_DB_QUERY_PASSWORD = §", "correct horse; battery"),
    ("# DB_PASSWD=§", "hunter2"),
    ('environment = "AWS_SECRET_ACCESS_KEY=§ MODE=fast"', "abc/def+1"),
    ("Env = HOME=/tmp;PGPASSWORD=§;X=1", "hunter2"),
    ('{"access_token": "§", "expires": 5}', "abc def"),
    ("-----BEGIN RSA PRIVATE KEY-----\n§\n§\n-----END RSA PRIVATE KEY-----", "MIIEowIBAAKCAQEA7+/abcdefgh"),
]
NO_SECRETS = [
    "match <10.1.2.4:9618>#1709546400#18#... for kim",
    "invalid session <10.1.2.4:9618?sock=startd_1>#1709546400#1, failing",
    "SEC_PASSWORD_FILE = /etc/condor/pool_password",
    "SEC_DEFAULT_AUTHENTICATION_METHODS = PASSWORD, TOKEN",
    "SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION = true",
    "USE_TOKEN = False",
    "AUTHENTICATE:1004:Failed to authenticate using PASSWORD: no token",
    "START = HasPassword == 1 && Token =?= 2",
    "Requirements = GPUs_Capability >= 7.5",
    "GPUs_Capability = 7.5",
    "https://files.test:8443/in?x=kim@lab",
]


def streamed(text):
    data = text.encode()
    return b"".join(masked_blocks(io.BytesIO(data), len(data))).decode()


@pytest.mark.parametrize(("shape", "secret"), SHAPES)
def test_only_the_secret_is_masked(shape, secret):
    text, masked = (f"before\n{shape.replace('§', value)}\nafter\n" for value in (secret, "[secret]"))
    assert mask_secrets(text) == streamed(text) == mask_secrets(masked) == masked


@pytest.mark.parametrize("line", NO_SECRETS)
def test_what_only_speaks_of_secrets_stays(line):
    assert mask_secrets(line) == line


def test_no_secret_survives_at_the_edge_of_a_block(monkeypatch):
    text = "".join(shape.replace("§", secret) + "\n" for shape, secret in SHAPES)
    for size in (1, 7, 100):
        monkeypatch.setattr(secrets, "_BLOCK", size)
        assert streamed(text) == mask_secrets(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_configuration_keeps_its_encoding_and_line_ends(encoding):
    text = f"MY_PASSWORD = pässe\r\n# Zoë\r\nX = {CLAIM}\r\n"
    masked = text.replace("pässe", "[secret]").replace(KEY, "[secret]")
    assert rewritten(text.encode(encoding)) == masked.encode(encoding)
