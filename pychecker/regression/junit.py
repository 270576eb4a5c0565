"""Results as JUnit XML, which most CI services display."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pychecker.checks.results import ScenarioResult
from pychecker.files import Output

JUNIT = Output("a JUnit report", rb"\A(?:<\?xml[^>]*>)?\s*<testsuites?\b")

# JUnit's `skipped` shows as success, and undecided is never a pass.
_TAGS = {"fail": "failure", "undecided": "failure", "error": "error"}
_STYLE = re.compile(r"\x1b\[\d+m")
_NOT_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class JUnitReport:
    """A test suite for each file, and a test case for each scenario."""

    def __init__(self) -> None:
        self._cases: dict[str, list[Element]] = defaultdict(list)

    def add(self, result: ScenarioResult, explanation: Iterable[str]) -> None:
        file = _plain(result.file or "")
        seconds = f"{result.coverage.seconds:.3f}"
        case = Element("testcase", name=_plain(result.name), classname=file, time=seconds)
        if tag := _TAGS.get(result.verdict):
            problem = SubElement(case, tag, type=result.verdict, message=result.verdict)
            problem.text = _plain("\n".join(explanation))
        self._cases[file].append(case)

    def write(self, path: Path) -> None:
        everything = [case for cases in self._cases.values() for case in cases]
        root = Element("testsuites", _totals(everything), name="pychecker")
        for file, cases in self._cases.items():
            SubElement(root, "testsuite", _totals(cases), name=file).extend(cases)
        indent(root)
        JUNIT.write(path, tostring(root, "utf-8", xml_declaration=True) + b"\n")


def _totals(cases: list[Element]) -> dict[str, str]:
    return {
        "tests": str(len(cases)),
        "failures": str(sum(case.find("failure") is not None for case in cases)),
        "errors": str(sum(case.find("error") is not None for case in cases)),
        "time": f"{sum(float(case.attrib['time']) for case in cases):.3f}",
    }


def _plain(text: str) -> str:
    return _NOT_XML.sub("\ufffd", _STYLE.sub("", text))
