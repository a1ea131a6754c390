"""Every rule, with its category and severity."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from harness.core.findings import Category, Severity
from harness.rules import (
    blocked_evidence,
    decomposed_hangul,
    do_not_use,
    invisible_character,
    length,
    markup,
    missing_evidence,
    open_question,
    outside_outline,
    private_address,
    secret,
    stray_comment,
    unconfirmed_evidence,
    unknown_evidence,
    unsupported_number,
    working_note,
)
from harness.rules.inputs import Answer, Claim, Flag

Scope = TypeVar("Scope", contravariant=True)


class RuleModule(Protocol[Scope]):
    NAME: str

    @property
    def check(self) -> Callable[[Scope], Iterable[Flag]]: ...


@dataclass(frozen=True)
class Rule(Generic[Scope]):
    module: RuleModule[Scope]
    category: Category
    severity: Severity = "error"
    waivable: bool = False  # a heuristic, which the applicant may overrule
    needs_person: bool = False


ANSWER_RULES: tuple[Rule[Answer], ...] = (
    Rule(missing_evidence, "citation"),
    Rule(unknown_evidence, "citation"),
    Rule(blocked_evidence, "citation"),
    Rule(unconfirmed_evidence, "citation", needs_person=True),
    Rule(outside_outline, "citation"),
    Rule(secret, "privacy"),
    Rule(do_not_use, "privacy"),
    Rule(private_address, "privacy", "warning"),
    Rule(length, "form"),
    Rule(markup, "form", waivable=True),
    Rule(open_question, "form", needs_person=True),
    Rule(stray_comment, "form"),
    Rule(working_note, "form", waivable=True),
    Rule(invisible_character, "form"),
    Rule(decomposed_hangul, "form"),
)
CLAIM_RULES: tuple[Rule[Claim], ...] = (Rule(unsupported_number, "claim", waivable=True),)
