"""Whether the robot's chosen parts fit in its RAM. docs/robot.md has each figure's source."""

from importlib.util import find_spec
from urllib.parse import urlsplit

import psutil

from aurora.cli.finding import Finding
from aurora.contracts.sense_settings import NO_MODEL, VISION_MODEL
from aurora.contracts.settings import Settings
from aurora.memory.embedders.catalogue import NO_EMBEDDER, card_for
from aurora.senses.speech.availability import why_deaf, why_mute

MB = {
    "Linux": 600,
    "a desktop": 800,
    "vLLM": 5200,
    "the embedded model": 2500,
    "Aurora": 280,
    "MiniLM": 70,
    "embeddinggemma": 500,
    "an embedder on torch": 1000,
    "the camera": 90,
    "Nav2": 300,
    "SLAM": 200,
    "Piper": 290,
    "Whisper": 320,
    "SmolVLM": 800,
}
MENDS = {
    "a desktop": "boot without the desktop (`sudo systemctl set-default multi-user.target`)",
    "SmolVLM": "unset sight.model",
    "an embedder on torch": "choose an embedder that runs on ONNX",
    "Nav2": "launch with nav2:=false",
    "embeddinggemma": "set embedder.model to sentence-transformers/all-MiniLM-L6-v2",
    "vLLM": "serve the model on another computer (model.url)",
    "the embedded model": "serve the model on another computer (model.url)",
}
DESKTOPS = {"gnome-shell", "Xorg", "Xwayland"}
THIS_COMPUTER = {"localhost", "127.0.0.1", "::1", "0.0.0.0"}


def examine_budget(settings: Settings, up: bool) -> Finding:
    parts = chosen_parts(settings, up)
    needed, total = sum(MB[part] for part in parts), psutil.virtual_memory().total / 1e6
    detail = f"Her parts need about {needed / 1000:.1f} GB of this computer's {total / 1000:.1f}."
    if needed <= total:
        return Finding("budget", "ok", detail)
    savings = [f"{mend}, {MB[part]:,} MB" for part, mend in MENDS.items() if part in parts]
    mend = f"To save RAM: {'; '.join(savings)}." if savings else "See docs/robot.md."
    return Finding("budget", "warn", detail, mend)


def chosen_parts(settings: Settings, up: bool) -> list[str]:
    nodes, model, navigation = settings.stack.nodes, settings.model, settings.navigation
    body, thinks, voice = "body" in nodes, "gce" in nodes, "voice" in nodes
    served_here = not model.provider and urlsplit(model.url or "").hostname in THIS_COMPUTER
    running = {process.info["name"] or "" for process in psutil.process_iter(["name"])}
    if up:
        # Only what runs tells which arguments she was launched with.
        slam = navigation.pose == "tf" or any("slam_toolbox" in name for name in running)
        nav2 = "bt_navigator" in running
    else:
        # The launch file starts these two if they are installed.
        slam = navigation.pose == "tf" or bool(find_spec("slam_toolbox"))
        nav2 = navigation.planner == "nav2" or bool(slam and find_spec("nav2_simple_commander"))
    sight = settings.sight.model or (VISION_MODEL if model.is_embedded() else NO_MODEL)
    chosen = {
        "Linux": True,
        "a desktop": bool(DESKTOPS & running),
        "vLLM": thinks and served_here,
        "the embedded model": thinks and model.is_embedded(),
        "Aurora": True,
        _embedder(settings): "mcc" in nodes,
        "the camera": body and settings.camera.kind != "none",
        "Nav2": body and nav2,
        "SLAM": body and slam,
        "Piper": voice and not why_mute(settings.voice),
        "Whisper": voice and not why_deaf(settings.hearing),
        "SmolVLM": thinks and sight.lower() != NO_MODEL,
    }
    return [part for part, is_chosen in chosen.items() if part and is_chosen]


def _embedder(settings: Settings) -> str:
    """One that has no figure of its own counts as the larger of the two."""
    card = card_for(settings.embedder.model)
    if card.name == NO_EMBEDDER:
        return ""
    if not card.runs_on_onnx(settings.embedder.backend):
        return "an embedder on torch"
    return "MiniLM" if "MiniLM-L6" in card.name else "embeddinggemma"
