"""The settings of the real robot's devices and navigation."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, model_validator

from aurora.contracts.maps import checked_name
from aurora.contracts.section import Section


class UgvSettings(Section):
    port: str = Field("/dev/ttyTHS1", min_length=1, description="The serial port of the base.")
    track_width_m: float = Field(
        0.175,
        ge=0.1,
        le=0.5,
        description="How far apart the tracks act when turning. They are 0.141 m apart, but slip.",
    )
    gyro: bool = Field(True, description="Whether the heading comes from the gyro, if it has one.")
    pan_tilt: bool = Field(True, description="Whether the pan-tilt head is fitted.")
    low_volts: float = Field(10.5, ge=9, le=12, description="Below this she warns.")
    empty_volts: float = Field(
        9.9, ge=8, le=12, description="Below this she stops, and 0.3 V lower Aurora shuts down."
    )
    range_m: float = Field(
        1000, gt=0, le=100_000, description="How far a full battery takes her: a guess."
    )

    @model_validator(mode="after")
    def _warns_first(self) -> "UgvSettings":
        if self.empty_volts >= self.low_volts:
            raise ValueError("empty_volts must be below low_volts")
        return self


class LidarSettings(Section):
    port: str = Field("/dev/ttyACM0", min_length=1, description="The serial port of the D500.")
    yaw_deg: float = Field(
        90, ge=-360, le=360, description="How far its zero mark is turned to the left of ahead."
    )
    blind_from_deg: float = Field(
        225, ge=0, le=360, description="Where the head begins to block it, clockwise from its zero."
    )
    blind_to_deg: float = Field(
        315, ge=0, le=360, description="Where that ends. With both the same, nothing blocks it."
    )


class CameraSettings(Section):
    kind: Literal["oak", "webcam", "none"] = Field(
        "oak",
        description="An OAK-D Lite, a USB webcam, or no camera. A webcam also serves with a "
        "simulated body.",
    )
    device: str = Field("/dev/video0", min_length=1, description="The webcam.")
    model: str = Field(
        "yolov6-nano",
        min_length=1,
        description="The OAK's detector: a name in Luxonis's model zoo, an NN archive, or `none`.",
    )
    confidence: float = Field(0.5, ge=0, le=1, description="The least for a detection to count.")
    firmware_on_disk: bool = Field(
        True, description="Keep depthai's copy of the OAK's firmware on the disk, to save RAM."
    )


class NavigationSettings(Section):
    planner: Literal["builtin", "nav2"] = Field("builtin", description="What drives to a goal.")
    pose: Literal["odometry", "tf"] = Field(
        "odometry", description="With `tf`, a localiser's transform from `map` to `odom` is used."
    )
    map: Annotated[str, AfterValidator(checked_name)] | None = Field(
        None, description="The saved map that the localiser has loaded."
    )

    @model_validator(mode="after")
    def _has_a_localiser(self) -> "NavigationSettings":
        if self.pose != "tf" and (self.map or self.planner == "nav2"):
            raise ValueError("a saved map and Nav2 each need navigation.pose=tf")
        return self
