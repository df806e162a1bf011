import base64
import random
import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.redact import MASK, printable, redact

SECRET = "hunter2Xq9"
NOISE = base64.b64encode(random.Random(1).randbytes(400)).decode()
RANDOM = NOISE.replace("+", "a").replace("/", "b")
BEGIN, END = (f"-----{word} OPENSSH PRIVATE" + " KEY-----" for word in ("BEGIN", "END"))
KEY_LINES = [NOISE[start : start + 70] for start in range(0, len(NOISE), 70)]

# Each has § where the secret stands, and nothing else in it may change.
PLACES = [
    "lftp -u bob,§ ftp.example",
    "redis-server *:6379 --requirepass §",
    "snmpwalk -v3 -u a -A § -X § host",
    "ldapsearch -D cn=admin -w § -b dc=x",
    "7z a -p§ x.7z /srv",
    "k3s agent --server https://x:6443 -t §",
    "//nas/m /mnt/m cifs username=bob%§,uid=1 0 0",
    "CMD (echo bob:§ | chpasswd)",
    "GET /login?next=%2Fa%3Ftoken%3D§ 302",
    "A temporary password is provided for this session: §",
    "Initial admin password is §",
    "Unseal Key 1: §",
    'dsn="bob:§@tcp(db:3306)/app"',
    '{"name":"DB_PASSWORD","value":"§"}',
    "define('DB_PASSWORD', '§');",
    "PASSWORD_ADMIN=§",
    "PGPASS=§",
    "https://tracker.example/announce?passkey=§",
    "postgres://app:§@db:5432/app",
    "redis://:§@cache",
    "mailtos://me@example.org:§@mail.example.org",
    "pover://§",
    "gotifys://push.example/§",
    "POST https://hooks.slack.com/services/§ failed",
    "https://discord.com/api/webhooks/§",
    "https://hc-ping.com/§",
    "DB_PASSWORD=§",
    "export SECRET_KEY_BASE='§'",
    "APP_KEY=§ DEBUG=1",
    "MYSQL_PWD=§",
    "SMTP_PASS=§",
    '["PATH=/bin","TS_AUTHKEY=§","TZ=UTC"]',
    "[db]\npassword = §\nport = 5432",
    "PrivateKey = §",
    "db:\n  password: §\n  port: 5432",
    '{"user":"bob","apiKey":"§","port":1}',
    r'{"log":"{\"password\":\"§\",\"port\":1}"}',
    "{'client_secret': '§'}",
    "<ApiKey>§</ApiKey>",
    "GET /library?X-Plex-Token=§&page=2 HTTP/1.1",
    "GET /map?page=2&key=§ HTTP/1.1",
    "//nas/films /mnt cifs username=bob,password=§,nofail 0 0",
    "Server=db;Pwd=§;Database=app",
    "logging in with password: § as bob",
    "app --password § --port 1",
    "cloudflared tunnel run --token=§",
    "mysqldump -u root -p§ app",
    "sshpass -p § ssh nas",
    "redis-cli -h cache -a § ping",
    "curl -s -u admin:§ https://nas",
    "curl -H 'Authorization: Bearer §' https://nas",
    "authorization: Basic §",
    "X-Api-Key: §",
    "machine nas login bob password §",
    "- name: DB_PASSWORD\n  value: §",
    "CREATE USER app IDENTIFIED BY '§';",
    'starting with args ["--password", "§"]',
    '"GET /rest/ping.view?u=me&p=§&v=1.16 HTTP/1.1" 200',
    "created admin user with password §",
    "Config: added 'psk' value '§'",
    "The password of admin was reset.\nNew value: §",
    "Device(local_key='§')",
    "cannot parse postgres:/app:§@db/app",
    "backup-tool -u bob -P §",
    "echo § | cryptsetup open /dev/sdc1 offsite -",
    "nmcli dev wifi connect Attic password §",
    "Admin credentials: admin / §",
    "htpasswd -b /etc/nginx/users bob §",
    "The password for user 'admin' is §.",
]

# Here only its looks give a secret away.
PLACES_OF_GENERATED = [
    '"Labels":"homepage.widget.type=sonarr,homepage.widget.key=§"',
    "CMD (curl -H 'X-Gotify-Key: §' http://gotify.example/message)",
    "Authorization: Api-Key §",
    "netbird up --setup-key §",
    "influx write -t §",
    "Please use the following password to proceed to installation:\n\n§\n\nIt is also in a file",
    "GET /feed?r=§&page=2",
    "POST https://push.example/api/v2/token/§",
    "Use § as your API key",
    "C: AUTH PLAIN §",
    "net.ipv4.tcp_fastopen_key = §",
]
GENERATED = [
    "Xk9mQ2vL7pRt4Zw6",
    "4f1c2b9e7a5d4c3b8e6f0a1b2c3d4e5f",
    RANDOM[:43],
    "K7QD-9XWM-2HRT-B4ZC",
]

TOKENS = [
    "xox" + "b-1234567890-" + RANDOM[:24],
    "xa" + "pp-1-A01-" + RANDOM[:24],
    "gh" + "p_" + RANDOM[:36],
    "github" + "_pat_" + RANDOM[:60],
    "AK" + "IA" + "Q2W3E4R5T6Y7U8I9",
    "ey" + "J" + RANDOM[:20] + ".eyJ" + RANDOM[20:50] + "." + RANDOM[50:90],
    "ts" + "key-auth-" + RANDOM[:30],
    "s" + "k-proj-" + RANDOM[:40],
    "h" + "f_" + RANDOM[:34],
    "$6" + "$salt$" + RANDOM[:86],
    "$y" + "$j9T$" + RANDOM[:60],
    "$2b" + "$12$" + RANDOM[:53],
]

READABLE = [
    "Failed to renew token: 403 Forbidden",
    "Failed to read password: input/output error",
    "pulling external-secrets:v0.9.11",
    "token check failed for request 0b5c1f0e-7a52-4c1d-9d3e-2f6a8b7c9d10",
    "docker logs -t 3f2a9c1d7b4e",
    "loaded key /etc/ssl/private/Xk9mQ2vL7pRt4Zw6.pem with ECDHE-RSA-AES256-GCM-SHA384",
    "could not fetch token: invalid_grant: try again",
    "settings: reset_password: option url is required",
    "POST /connect/token => 400 Bad Request",
    "  password: !secret router",
    "    token = request.headers.get(name)",
    "curl -H 'Authorization: Bearer $TOKEN' https://nas",
    "gpg: key 7EA0A9C3F273FCD8: public key imported",
    "token cleanup finished run=0b5c1f0e-7a52-4c1d-9d3e-2f6a8b7c9d10",
    "Password reset requested for: alice_92",
    "credentials=none token_type=Bearer grant_type=refresh_token",
    "GET /Items/3f7a9c1e5b2d4806a9e1c7b35d0f8246/Images/Primary?quality=96",
    "UPDATE users SET password = $1 WHERE id = $2",
    "GET /timeline?key=%2Flibrary%2Fmetadata%2F48213",
    "exit code 1337, error code 40012",
    "Failed password for Admin2024 from 192.0.2.7",
    '{"authenticity_token"=>"[FILTERED]"} api_key = (sensitive value)',
    "GET /files?pageToken=Xk9mQ2vL7pRt4Zw6&list=Xk9mQ2vL7pRt4Zw7",
    'requeued key="media/jellyfin-7d9c6b5f48-x2kqp" existingSecret: postgres-auth',
    "zpool replace -f ata-WDC_WD40EFRX-68N32N0_WD-WCC7K1234567",
    "TokenValidationFailedException in OAuth2AccessTokenResponse",
    "Password reset sent to bob1984@example.org",
    "//nas/m /mnt/m cifs credentials=/secure/smb,uid=1000 0 0",
    "SSL_KEY=/certs/privkey.pem",
    "private_key: ./keys/id.pem",
    "POSTGRES_PASSWORD_FILE=db.txt",
    "4.0K /mnt/Media/TV/BBC/DoctorWho/Season01/Extras/BehindTheScenes/HDTV",
    "e2fsck pass: 2 of 5",
    "sk-hynix-nvme-drive-0123456789 ONLINE",
    "docker run --name mongo -p 27017:27017 mongo",
    "grep -i 'password=' /var/log/app.log",
    "The password is incorrect",
    "Failed password for root from 192.0.2.7 port 51234 ssh2",
    "sudo: bob : TTY=pts/0 ; PWD=/tank/x ; USER=root ; COMMAND=/bin/ls",
    "sudo: a password is required",
    "token expired",
    "invalid token: expired",
    "cannot refresh token: context deadline exceeded",
    "passwd: password updated successfully",
    "pam_unix(passwd:chauthtok): password changed for bob",
    "pam_unix(sshd:auth): authentication failure; logname= uid=0",
    "cat: /etc/passwd: No such file",
    "labhand ALL=(root) NOPASSWD: /bin/systemctl",
    "PasswordAuthentication no",
    "Access denied for user 'a'@'b' (using password: YES)",
    "POSTGRES_PASSWORD_FILE=/run/secrets/db PASSWORD=${DB_PASSWORD}",
    "username=bob,credentials=/root/.smb,uid=1000",
    '{"password": "", "token": null, "max_tokens": 100, "key": "colour"}',
    "GET /zoo?monkey=1&sort_key=name",
    "bypass=1 passed=3 sort_key=name",
    "SMART overall-health self-assessment test result: PASSED",
    "docker://nginx:1.27@sha256:" + "ab12" * 16,
    "ab12" * 16,
    "UUID=0b5c1f0e-7a52-4c1d-9d3e-2f6a8b7c9d10 / ext4 defaults 0 1",
    "Accepted publickey for bob: ED25519 SHA256:" + RANDOM[:43],
    "ssh-ed25519 AAAA" + RANDOM[:64],
    "PublicKey = " + RANDOM[:43] + "=",
    "ssh://git@example.org:22/lab http://nas:8080/users/a@b",
    "ntfy://ntfy.example/lab",
    "mysql -u root -p app",
    "docker login --password-stdin registry.example",
    "mkdir -p /srv/disk-usage-reports-for-the-whole-year",
    f"-----BEGIN CERTIFICATE-----\n{NOISE[:64]}\n-----END CERTIFICATE-----",
    "磁盘 97 °C 👨\u200d👩\u200d👧\tok",
]


@pytest.mark.parametrize("place", PLACES)
def test_only_the_secret_is_masked(place):
    assert redact(place.replace("§", SECRET)) == place.replace("§", MASK)


@pytest.mark.parametrize("place", PLACES_OF_GENERATED)
@pytest.mark.parametrize("secret", GENERATED)
def test_what_looks_random_is_masked_near_a_hint_after_a_flag_and_in_a_query(place, secret):
    assert redact(place.replace("§", secret)) == place.replace("§", MASK)


@pytest.mark.parametrize(
    "text",
    [
        "netbird up --setup-key A1B2C3D4-1111-2222-3333-444455556666",
        "net.ipv4.tcp_fastopen_key = 1cb28191-cdd323b8-29129bc5-e9b00258",
    ],
)
def test_a_secret_in_groups_is_masked_whole(text):
    assert redact(text) == f"{text.rpartition(' ')[0]} {MASK}"


@pytest.mark.parametrize(
    ("alphabet", "length"),
    [
        (string.ascii_letters + string.digits, 16),
        (string.ascii_lowercase + string.digits, 20),
        (string.ascii_uppercase + "234567", 32),
        ("0123456789abcdef", 32),
    ],
)
def test_nearly_all_generated_values_are_recognised(alphabet, length):
    dice = random.Random(1)
    values = ("".join(dice.choices(alphabet, k=length)) for _ in range(1000))
    assert sum(value in redact(f"widget.key={value}") for value in values) <= 20


@pytest.mark.parametrize("token", TOKENS, ids=range(len(TOKENS)))
def test_a_token_is_known_by_its_shape(token):
    assert redact(f"using {token} now") == f"using {MASK} now"


@pytest.mark.parametrize(
    "text",
    [
        "amqp://app:left@right@broker/",
        "amqp://app:left/right@broker/",
        'password="left \\" right"',
        "password='left right",
        "password=left,right&left;right",
        "password: left right",
        'password: "no left"',
        'Environment="API_TOKEN=left right"',
        "password: |\n  left\n  right\nport: 1",
        "curl -u 'admin:left right' https://nas",
        'Cookie: a=left; b="right"',
        "https://api.telegram.org/bot123456789:AAleft" + RANDOM[:29] + "/getMe",
    ],
)
def test_no_part_of_an_awkward_secret_is_left(text):
    assert "left" not in redact(text)
    assert "right" not in redact(text)


@pytest.mark.parametrize("text", READABLE)
def test_ordinary_text_is_unchanged(text):
    assert redact(text) == text


@pytest.mark.parametrize("prefix", ["", "Jan  2 08:00:01 nas app[7]: "])
@pytest.mark.parametrize(
    "lines",
    [
        [BEGIN, *KEY_LINES, END],
        [BEGIN, *KEY_LINES[:3], KEY_LINES[3][:30]],
        [KEY_LINES[2][40:], *KEY_LINES[3:], END],
        KEY_LINES[1:4],
        ["\\n".join([BEGIN, *KEY_LINES])],
    ],
    ids=["whole", "no end", "no start", "neither", "in JSON"],
)
def test_a_private_key_goes_and_the_lines_around_it_stay(prefix, lines):
    shown = redact("\n".join(prefix + line for line in ["Loading /etc/app", *lines, "Started"]))
    assert not any(NOISE[start : start + 8] in shown for start in range(len(NOISE) - 8))
    assert shown.startswith(prefix + "Loading /etc/app\n")
    assert shown.endswith(prefix + "Started")


@given(
    st.sampled_from([*TOKENS, "password=" + SECRET, f"ftp://bob:{SECRET}@nas"]),
    st.sampled_from(
        ["\x1b[0m", "\x1b]0;title\x07", "\x00", "\u200b", "\u200d", "\u202e", "\x9b1m"]
    ),
    st.integers(0, 30),
)
def test_an_escape_inside_a_secret_does_not_hide_it(text, escape, position):
    assert redact(text[:position] + escape + text[position:]) == redact(text) != text


@given(st.lists(st.sampled_from(PLACES + TOKENS + READABLE)))
def test_redacting_twice_changes_nothing_more(lines):
    once = redact("\n".join(lines).replace("§", SECRET))
    assert SECRET not in once
    assert redact(once) == once


@given(st.text(st.characters() | st.sampled_from("\x1b[]\r\x9b\ud800\u202e\u200d")))
def test_printable_text_cannot_drive_a_terminal(text):
    shown = printable(text)
    assert not set(shown) & set("\x00\x07\x08\x1b\r\x7f\x9b\u202e")
    assert printable(shown.encode().decode()) == shown


def test_colours_go_and_line_ends_become_newlines():
    assert printable("\x1b[1;31mred\x1b[0m\r\n10%\r20%\tdone") == "red\n10%\n20%\tdone"


@pytest.mark.parametrize(
    "piece",
    [
        "token=/etc/",
        "a://b:",
        "eyJ",
        "mysql ",
        "\x1b]",
        BEGIN,
        "key ",
        "password ",
        "T /key/",
        "a1",
    ],
)
def test_a_flood_of_near_misses_finishes(piece):
    assert redact(piece * 30_000 + "\npassword=" + SECRET).count(SECRET) == 0
