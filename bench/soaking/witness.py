"""A ROS node beside the stack. It sees her move and answer also while the gateway is dead."""

import json
import os
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from nav_msgs.msg import Odometry
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import String

from aurora.contracts import topics
from soaking import box
from support.graph import ros_peer

# It outlives power cuts, and with shared memory it would go on writing to the dead (see
# `aurora.ros.ports`). Discovery on localhost forces that, and the box has no other network anyway.
_BY_UDP = {
    "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4",
    "ROS_AUTOMATIC_DISCOVERY_RANGE": "SYSTEM_DEFAULT",
    "ROS_LOCALHOST_ONLY": "",
}


class Witness:
    def __init__(self, peer, stillness):
        # Each turn's endings, and the latest of each node's health and of the body's state.
        self.ends = defaultdict(list)
        self.health = {}
        self.state = {}
        for topic, note in (
            (topics.RESPONSE, self._on_response),
            (topics.HEALTH, lambda health: self.health.update({health["node"]: health})),
            (topics.BODY_STATE, self.state.update),
        ):
            peer.create_subscription(
                String, topic.name, lambda message, note=note: note(json.loads(message.data)), 1000
            )

        def on_odometry(odometry):
            twist = odometry.twist.twist
            stillness.see(bool(twist.linear.x or twist.angular.z))

        peer.create_subscription(Odometry, topics.ODOM, on_odometry, qos_profile_sensor_data)

    def of(self, node, field):
        return self.health.get(node, {}).get(field)

    def _on_response(self, response):
        if response["type"] in ("done", "error") and not response["unasked"]:
            self.ends[response["turn_id"]].append(response["content"])


@contextmanager
def witnessing(stillness):
    assert box.is_inside(), "outside it, discovery would not stay on this machine"
    with ExitStack() as joined:
        with patch.dict(os.environ, _BY_UDP):
            peer = joined.enter_context(ros_peer())
        yield Witness(peer, stillness)
