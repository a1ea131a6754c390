"""Korean text in, findings out, through the real parser and engine."""

from harness.rules import engine
from harness.rules.inputs import Answer, Evidence, Grounds, Statement
from harness.text import draft


def check_draft(source, evidence="기록", **form):
    parsed = draft.parse(source)
    standing = {citation.id: "usable" for citation in parsed.citations}
    answer = Answer(parsed, outline=frozenset(standing), standing=standing, **form)
    story = Evidence("E001", "story", (Statement("E001", "outcomes.measured", evidence),))
    return engine.check(answer, lambda p: Grounds((story,) if p.citations else ()), "draft.md")


def check(text, evidence="기록", **form):
    return check_draft(f"<!-- evidence: E001 -->\n{text}\n", evidence, **form)


def quotes(findings, rule):
    return [finding.quote for finding in findings if finding.rule == rule]
