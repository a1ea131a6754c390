"""Every rule, with its category and severity."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from harness.core.findings import Category, Severity
from harness.rules import (
    blocked_evidence,
    decomposed_hangul,
    denied_experience,
    do_not_use,
    inflated_ownership,
    inflated_role,
    inflated_scope,
    invisible_character,
    length,
    markup,
    merged_stories,
    misplaced_number,
    missing_evidence,
    open_question,
    outside_outline,
    overlong_sentence,
    overstated_precision,
    posting_as_experience,
    private_address,
    reversed_change,
    secret,
    stray_comment,
    two_stories,
    unconfirmed_evidence,
    unknown_evidence,
    unreadable_language,
    unsupported_achievement,
    unsupported_company_fact,
    unsupported_credential,
    unsupported_name,
    unsupported_number,
    unsupported_result,
    untraced_claim,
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
    Rule(overlong_sentence, "form"),
    Rule(markup, "form", waivable=True),
    Rule(open_question, "form", needs_person=True),
    Rule(stray_comment, "form"),
    Rule(working_note, "form", waivable=True),
    Rule(invisible_character, "form"),
    Rule(decomposed_hangul, "form"),
)
# From the most specific down: words that one rule has flagged are not flagged again by a later one.
CLAIM_RULES: tuple[Rule[Claim], ...] = (
    *(
        Rule(module, "claim", waivable=True)
        for module in (
            unsupported_number,
            overstated_precision,
            reversed_change,
            denied_experience,
            posting_as_experience,
            unsupported_credential,
            unsupported_name,
            inflated_ownership,
            inflated_role,
            inflated_scope,
            misplaced_number,
            unsupported_company_fact,
            merged_stories,
            unsupported_result,
            unsupported_achievement,
        )
    ),
    *(
        Rule(module, "claim", "warning", waivable=True)
        for module in (unreadable_language, two_stories, untraced_claim)
    ),
)
