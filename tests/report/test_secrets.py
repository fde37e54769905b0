"""What is masked wherever text leaves the program."""

import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor.logs.index import scan_block
from condor_doctor.logs.matcher import Matcher
from condor_doctor.secrets import mask_secrets, masked_blocks, masking, rewritten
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
HELD = "Failed to execute '/opt/fit' with arguments {}: (errno=2: 'No such file or directory')"
# Forms in which a value is one word. Each is tried with each of WORDS.
WORDS = ["plumtree", "Vq7w-e2", "t0p&s3c!r*t", "pässwörd", "a+b=="]
ONE_WORD = [
    *(
        HELD.format(arguments)
        for arguments in (
            "--db-password §", "--access-token § --fast", "-v --client_secret=§ in.dat", "-Password §",
            "/password:§ /q",
            "/pwd § /q", "-Password:§", "-Dspring.datasource.password=§ Main", "--api-key §", "--apiKey §", "--pass §",
            "--key §", "--auth §", "--dbpass §", "--pw=§", "--storepass §", "-u ann:§ -O", "--user=ann:§", "-U ann%§",
            "Uid=sa;Pwd=§;Database=lab", "DB_PASSWORD=§", "--set auth.rootPassword=§", "-p §", "-P § -S db",
            "--password-for-db §", "--credentials   §", "-passin pass:§", "token=§", "--secret-key-base §",
            "--proxy ann:§@proxy:3128", "/u:ann /p:§", "\u2013password §", "password § -v", '{""token"":""§""}',
            "-H 'Authorization: §'", "--token-name §",
        )
    ),
    "About to exec /usr/bin/mysql -u ann -p§ lab",
    "sshpass -p § ssh gate",
    "docker login -u ann -p § registry.test",
    "redis-cli -h cache -a § ping",
    "ldapsearch -x -D cn=ann -w § uid=kim",
    "net use Z: \\\\filer\\lab § /user:LAB\\ann",
    "net user condor-run1 § /add",
    "sqlplus -s scott/§@orcl",
    "jdbc:oracle:thin:scott/§@db:1521:lab",
    "machine files.test login ann password §",
    "echo § | kinit ann",
    "arguments = --password\t§ -v",
    'arguments = "--password ""§"" -v"',
    "arguments = --password \\\n    § \\\n    -v",
    'arguments = --token \\"§\\" -v',
    'environment = "DB_PASSWORD=""§"" MYSQL_PWD=§"',
    "environment = A=1;SMTP_PASS=§;B=2",
    'Environment = "HOME=/tmp SSHPASS=§ LANG=C"',
    'Args = "--password §"',
    '  "Environment": "GITHUB_PAT=§ LANG=C",',
    '<a n="Args"><s>--token §</s></a>',
    '<a n="MyProxyPassword"><s>§</s></a>',
    '103 12.0 DbPassword "§"',
    'condor_qedit 12.0 MyToken "§"',
    '+DatabasePassword = "§"',
    'MY.ApiKey = "§"',
    'Requirements = (TARGET.PoolSecret == "§") && (Memory > 1)',
    'VARS fit db_password="§" n="1"',
    "03/04/24 10:00:00 Env = A=1 AWS_SESSION_TOKEN=§ B=2",
    "export HF_TOKEN=§",
    "set LICENSE_KEY=§",
    'setx API_SECRET "§"',
    "setenv VAULT_TOKEN §",
    "$env:AZURE_CLIENT_SECRET = '§'",
    'declare -x PGPASSWORD="§"',
    "os.environ['DB_PASSWORD'] = '§'",
    "connect(user='ann', passwd='§')",
    "['fit', '--password', '§', '-v']",
    "{'password': '§', 'port': 5}",
    '{\\"client_secret\\":\\"§\\"}',
    '{"name": "DB_PASSWORD", "value": "§"}',
    '<add key="SmtpPassword" value="§"/>',
    "<password>§</password>",
    "  password: §",
    "curl -H 'X-Api-Key: §' files.test",
    'curl -H "Authorization: token §" files.test',
    "DB_PASSWORD_PROD = §",
    "SCHEDD.LDAP_BINDPW = §",
    "SEC_PASSWORD = §",
    "SEC_SHARED_KEY = §",
    "aws configure set aws_secret_access_key § --profile lab",
    "DB_PASSWORD : §",
    "DB_PASSWORD §",
    "DB_PASSWORD = \\\n   §",
    "DB_PASSWORD = \\\r\n# the new one\r\n   §\r",
    "DB_PASSWORD @=end\n  §\n@end",
    "WORD = §\nDB_PASSWORD = $(WORD)",
    "$ condor_config_val DB_PASSWORD\n§",
    " # raw: DB_PASSWORD = §",
    "+DB_PASSWORD = §",
    "-DB_PASSWORD = §",
    "postgresql://ann:§@db.test:5432/lab",
    "redis://:§@cache.test",
    '"https:\\/\\/ann:§@files.test\\/in"',
    "git clone https://§@git.test/a/b.git",
]  # fmt: skip
# Forms in which it may have blanks.
PHRASES = ["plum tree", "it is 5; or 6", "-x y"]
SEVERAL_WORDS = [
    "arguments = \"--password '§' -v\"",
    'arguments = "--password ""§"" -v"',
    "environment = \"A=1 DB_PASSWORD='§' B=2\"",
    'Arguments = "--secret \\"§\\" -v"',
    HELD.format("--password '§'"),
    HELD.format('--password="§" -v'),
    "with arguments --password &apos;§&apos; -v",
    "run --password \u201c§\u201d -v",
    "Driver={SQL};PWD={§};Database=lab",
    'ConvertTo-SecureString "§" -AsPlainText',
    "CREATE USER ann IDENTIFIED BY '§';",
    "DB_PASSWORD = §",
    "db_password: §",
    "03/04/24 10:00:00 read DB_PASSWORD = §",
]
RANDOM = "Zk3q9XvB72mLp0Rt5Wc8"
SHAPES += [(shape, word) for shape in ONE_WORD for word in WORDS]
SHAPES += [(shape, phrase) for shape in SEVERAL_WORDS for phrase in PHRASES]
SHAPES += [
    ("Env = A=1;DB_PASSWORD=§;B=2", "plum tree"),
    ("environment = \"'DB_PASSWORD=§' B=2\"", "plum tree"),
    ('docker run -e "DB_PASSWORD=§" lab', "plum tree"),
    ("Server=db;Password=§;Pooling=no", "plum tree"),
    (HELD.format("--password § -v"), "plum' 'tree"),
    (HELD.format("--password § -v"), "plum\\ tree"),
    ("arguments = \"--password '§' -v\"", "it''s mine"),
    ('arguments = "--password § -v"', 'plum""tree'),
    ("arguments = \"--password '§'\"", '""plum tree""'),
    ("fit --password § -v", "-9plum"),
    ('cut short: --password "§', "plum tr"),
    ("DB_PASSWORD = §\\\n  §", "plum"),
    ("https://ann:§@files.test/in", "a/b#c@d"),
    ("https://§:x-oauth-basic@git.test/a", "plumtree"),
    ("https://files.test/in?access_token=§&n=1", "plumtree"),
    ("https://files.test/in?n=1&amp;api_key=§: 403", "plumtree"),
    ("https://files.test/in?sv=2020&sp=r&sig=§", "ab%2Bcd%3D"),
    ("https://files.test/in%3Fpassword%3D§", "plumtree"),
    ("https://files.test/in?code=§&n=1", RANDOM),
    ("https://hooks.slack.com/services/§", "T01/B02/plumtree"),
    ("curl -H 'Cookie: §' files.test", "session=plum; theme=dark"),
    ("dial ann:§@tcp(db:3306)/lab", "plumtree"),
    ("the password is § since Monday", "plum7tree"),
    ("API key: § was refused", RANDOM),
    ("TOKEN_CACHE=§", RANDOM),
    ("arguments = in.dat § -v", RANDOM),
    ('environment = "SITE=§"', RANDOM),
    ("pushing with § failed", "ghp_" + RANDOM),
    ("as § on s3", "AKIA" + "Q7" * 8),
    ("PIN=§", "4711"),
]
NO_SECRETS = [
    "SEC_TOKEN_ISSUER_KEY = POOL",
    "SEC_TOKEN_POOL_SIGNING_KEY_FILE = C:\\condor\\tokens.sk\\POOL",
    "PASSWD_CACHE_REFRESH = 300",
    "CRED_SUPER_USERS = ann, kim",
    "CREDD_HOST = vault",
    'AuthTokenSubject = "ann@lab"',
    'IssuerKeys = "POOL"',
    "AuthMethod=FS, AuthId=ann",
    "TOKEN: No token found.",
    "STORE_CRED: Failed to start command",
    "Failed to request a new token: DAEMON:1:failed to start command",
    "condor_token_create -identity condor@lab -key POOL -token worker",
    "DB_PASSWORD = $(OTHER)",
    "HAS_TOKEN = (TARGET.Tokens > 0)",
    'TOKEN_OK = Owner == "ann" && Cpus > 1',
    'environment = "PWD=/home/ann OLDPWD=/tmp DB_PASSWORD= LANG=C"',
    "arguments = --max-tokens 512 --tokenizer bert --key-file my.pem --no-password in.dat --token --fast -p 8080",
    "arguments = --key /etc/ssl/host.key --bypass cache --monkey see",
    "docker run -u 1000:1000 lab",
    "ssh://git@git.test/a/b.git",
    "01-auth.conf:SEC_CLIENT_AUTHENTICATION_METHODS = SSL",
    "cannot read /etc/condor/pool_password: EACCES",
    "COLLECTOR_HOST = secret-lab.test:9618?sock=collector",
    "KeyError: 'HOME'",
    "Enter password:",
    "$ condor_config_val DB_PASSWORD\nNot defined: DB_PASSWORD",
    "Failed to execute '/opt/fit' with arguments --token: (errno=8: 'Exec format error')",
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


def test_a_large_block_is_masked_as_its_lines_are():
    lines = [shape.replace("§", secret) + "\n" for shape, secret in SHAPES if "$(WORD)" not in shape]
    assert streamed("".join(lines)) == "".join(map(mask_secrets, lines))


def test_no_secret_survives_at_the_edge_of_a_block(monkeypatch):
    text = "".join(shape.replace("§", secret) + "\n" for shape, secret in SHAPES if "$(WORD)" not in shape)
    for size in (1, 7, 100):
        monkeypatch.setattr(masking, "_BLOCK", size)
        assert streamed(text) == mask_secrets(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_configuration_keeps_its_encoding_and_line_ends(encoding):
    text = f"MY_PASSWORD = pässe\r\n# Zoë\r\nX = {CLAIM}\r\n"
    masked = text.replace("pässe", "[secret]").replace(KEY, "[secret]")
    assert rewritten(text.encode(encoding)) == masked.encode(encoding)


@pytest.mark.parametrize("encoding", ["shift_jis", "gbk", "cp1251"])
def test_a_file_in_an_unknown_encoding_changes_only_where_it_has_a_secret(encoding):
    comment = ("# Пул\r\n" if encoding == "cp1251" else "# 設定表 、\r\n").encode(encoding)
    assert rewritten(comment + b"A = 1\r\n") == comment + b"A = 1\r\n"
    assert rewritten(comment + b"MY_TOKEN = " + comment[2:]) == comment + b"MY_TOKEN = [secret]\r\n"


def test_lines_that_powershell_added_are_masked_and_stay_utf16():
    def file(value):
        return b"A = 1\r\n" + f"DB_PASSWORD = {value}\r\nB = 2\r\n".encode("utf-16-le")

    assert rewritten(file("plumtree")) == file("[secret]")


@pytest.mark.parametrize("piece", ["A='b ", 'a"b ', "--token '", "key=&", "://a:", "\\"])
@pytest.mark.parametrize("start", ["Env = ", "arguments = ", "password="])
def test_the_longest_line_is_masked_whatever_repeats_in_it(start, piece):
    assert "plum" not in mask_secrets(f"{start}A=plum {piece * (60_000 // len(piece))}", ("arguments", "environment"))


def test_json_stays_json():
    assert mask_secrets('{"pin": 4711, "n": 1}') == '{"pin": "[secret]", "n": 1}'


PIECES = sorted({piece for shape, word in SHAPES for piece in re.split(r"(\W)", shape.replace("§", word))})


@given(st.lists(st.sampled_from([*PIECES, *" \n\"'=\\" * 30]), max_size=30).map("".join))
def test_any_text_keeps_its_lines(text):
    assert mask_secrets(text, ("arguments", "environment")).count("\n") == text.count("\n")


def test_every_example_of_a_message_is_the_same_message_when_masked(rules):
    matcher = Matcher(rules.events.values())

    def events_of(line):
        found = scan_block(f"{line}\n".encode(), matcher, tables=True).matches.wordings.tolist()
        return [matcher.forms[number].event.id for number in found]

    examples = [item for event in rules.events.values() for item in event.examples]
    lines = [(item if isinstance(item, str) else item.line).rstrip("\n") for item in examples]
    changed = {line: masked for line in lines if (masked := mask_secrets(line, ("arguments", "environment"))) != line}
    assert changed
    for line, masked in changed.items():
        assert events_of(masked) == events_of(line), masked
