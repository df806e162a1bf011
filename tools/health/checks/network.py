"""Whether a URL answers, a port is open, and a certificate has time left."""

from __future__ import annotations

import socket
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from tools.card import State
from tools.health.check import Check
from tools.health.configured import ConfiguredCheck, split_address
from tools.health.findings import Finding
from tools.words import duration, shorten

if TYPE_CHECKING:
    import ssl

SECONDS = 5.0
CRITICAL_SECONDS = 3 * 86400


def subject_of(check: ConfiguredCheck) -> str:
    """A URL's password and query can be secret, so they are left out."""
    if "://" not in check.target:
        return check.target.rpartition("@")[2]
    parts = urlsplit(check.target)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def check_http(check: ConfiguredCheck) -> Finding:
    import httpx

    subject = subject_of(check)
    follow = not 300 <= (check.status or 0) < 400
    try:
        with (
            httpx.Client(verify=_tls(check.verify), timeout=SECONDS, trust_env=False) as client,
            client.stream("GET", check.target, follow_redirects=follow) as response,
        ):
            status = response.status_code
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        message = f"{subject} is down: {_cause(error)}"
        if "CERTIFICATE_VERIFY_FAILED" in str(error):
            message += ". If it is self-signed, add `verify: false` to the check."
        return Finding("http", subject, "critical", message)
    message = f"{subject} answers {status} {httpx.codes.get_reason_phrase(status)}".strip()
    if status == check.status or (check.status is None and status < 400):
        return Finding("http", subject, "ok", message)
    expected = f", not {check.status}" if check.status else ""
    return Finding("http", subject, "critical", message + expected)


def check_tcp(check: ConfiguredCheck) -> Finding:
    subject = subject_of(check)
    address, port = split_address(check.target)
    try:
        socket.create_connection((address, port or 0), SECONDS).close()
    except (OSError, UnicodeError) as error:
        return Finding("tcp", subject, "critical", f"{subject} is down: {_cause(error)}")
    return Finding("tcp", subject, "ok", f"{subject} accepts connections")


def check_certificate(check: ConfiguredCheck) -> Finding:
    from cryptography import x509

    subject = subject_of(check)
    address, port = split_address(check.target)
    name = f"The certificate of {subject}"
    try:
        # Unverified, or an expired or self-signed certificate would never give its date.
        with (
            socket.create_connection((address, port or 443), SECONDS) as plain,
            _tls(False).wrap_socket(plain, server_hostname=address) as secure,
        ):
            certificate = x509.load_der_x509_certificate(secure.getpeercert(True) or b"")
    except (OSError, ValueError) as error:
        message = f"{name} could not be read: {_cause(error)}. Check that the port speaks TLS."
        return Finding("certificate", subject, "unknown", message)
    left = certificate.not_valid_after_utc.timestamp() - time.time()
    if left <= 0:
        return Finding("certificate", subject, "critical", f"{name} expired {duration(-left)} ago")
    severity: State = "ok"
    if left < check.warn_before:
        severity = "critical" if left < min(CRITICAL_SECONDS, check.warn_before / 2) else "warning"
    return Finding("certificate", subject, severity, f"{name} expires in {duration(left)}")


@cache
def _tls(verify: bool) -> ssl.SSLContext:
    import ssl

    # Python's own choice of ciphers leaves out all that an old router or printer offers.
    if verify:
        context = ssl.create_default_context()  # the system's store, which has an owner's own CA
        context.set_ciphers("DEFAULT")
        return context
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.set_ciphers("DEFAULT:@SECLEVEL=0")
    context.minimum_version = ssl.TLSVersion.MINIMUM_SUPPORTED
    return context


def _cause(error: BaseException) -> str:
    while (inner := error.__cause__ or error.__context__) and not isinstance(error, OSError):
        error = inner
    if isinstance(error, TimeoutError):
        return f"no answer in {SECONDS:g} seconds"
    said = getattr(error, "verify_message", "") or getattr(error, "strerror", "") or str(error)
    return shorten(said.rstrip("."), 120) or type(error).__name__


CHECKERS: dict[str, Callable[[ConfiguredCheck], Finding]] = {
    "http": check_http,
    "tcp": check_tcp,
    "certificate": check_certificate,
}

CHECK = Check[None](
    names={"http": "", "tcp": "port", "certificate": "certificate"}, title="Network"
)
