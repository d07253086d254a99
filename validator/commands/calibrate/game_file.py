"""The game file that `calibrate` writes."""

from typing import Any

from validator.fitting.calibration import Calibration
from validator.model.game import FORMAT
from validator.output.writers.yaml import Inline, dump_yaml
from validator.sources.yaml.game import default_settings
from validator.text.wording import count


def game_text(result: Calibration, source: str) -> str:
    def tidy(value: Any) -> Any:
        return (
            {key: Inline(item) if isinstance(item, dict) else item for key, item in value.items()}
            if isinstance(value, dict)
            else value
        )

    head = f"# Fitted by cardlint calibrate to the {source} of {count(result.cards, 'card')}.\n"
    return head + dump_yaml({key: tidy(value) for key, value in _own(result.settings).items()})


def _own(settings: dict[str, Any]) -> dict[str, Any]:
    """Without the entries of the standard vocabulary that are as they were."""
    standard = default_settings()
    vocabulary = {
        section: {
            name: entry for name, entry in settings[section].items() if entry != standard[section].get(name)
        }
        for section in ("effects", "triggers", "modifiers", "targets")
    }
    return {"format": FORMAT} | settings | vocabulary
