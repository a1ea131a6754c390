"""The one copy of each record, waiver and approval as a person last vouched for it."""

from dataclasses import asdict, dataclass

from harness.workspace import state
from harness.workspace.jsontree import Json
from harness.workspace.layout import RECEIPTS, Layout
from harness.workspace.records import KINDS, Record


@dataclass(frozen=True)
class Approval:
    draft_sha256: str
    context_sha256: str
    basis: dict[str, str]  # the digest of each thing that the answer rests on
    approved_at: str


@dataclass(frozen=True)
class Waiver:
    rule: str
    question: str
    waived_at: str


@dataclass
class Receipts:
    records: dict[str, Record]
    approvals: dict[str, Approval]  # by question
    waivers: dict[str, Waiver]  # by the finding's waiver key

    def issue(self, record: Record) -> None:
        self.records[record.id] = Record(
            record.id, record.kind, record.vouched_part(), record.parent
        )

    def covers(self, record: Record) -> bool:
        return record.id in self.records and record.matches(self.records[record.id])

    def as_json(self) -> Json:
        return {
            "records": {
                record.id: {"kind": record.kind.name, "parent": record.parent, "copy": record.data}
                for record in self.records.values()
            },
            "approvals": {key: asdict(approval) for key, approval in self.approvals.items()},
            "waivers": {key: asdict(waiver) for key, waiver in self.waivers.items()},
        }


def read(layout: Layout) -> Receipts:
    return state.read(layout, RECEIPTS, _from_json)


def _from_json(stored: Json) -> Receipts:
    return Receipts(
        {
            key: Record(key, KINDS[receipt["kind"]], dict(receipt["copy"]), receipt["parent"])
            for key, receipt in stored.get("records", {}).items()
        },
        {key: Approval(**approval) for key, approval in stored.get("approvals", {}).items()},
        {key: Waiver(**waiver) for key, waiver in stored.get("waivers", {}).items()},
    )
