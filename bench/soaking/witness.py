"""A ROS node beside the stack. It sees her move and answer also while the gateway is dead."""

import json
from collections import defaultdict
from contextlib import ExitStack

from nav_msgs.msg import Odometry
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import String

from aurora.contracts import topics
from aurora.contracts.settings import Settings
from aurora.ros.process import limit_discovery
from support.graph import ros_peer


class Witness:
    def __init__(self, stillness):
        # Each turn's endings, and the latest of each node's health and of the body's state.
        self.ends = defaultdict(list)
        self.health = {}
        self.state = {}
        self._stillness, self._node = stillness, ExitStack()

    def join(self):
        """Anew at each boot. Its clock is behind hers, so its DDS never drops a dead port."""
        self.close()
        limit_discovery(Settings())
        peer = self._node.enter_context(ros_peer())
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
            self._stillness.see(bool(twist.linear.x or twist.angular.z))

        peer.create_subscription(Odometry, topics.ODOM, on_odometry, qos_profile_sensor_data)

    def close(self):
        self._node.close()

    def of(self, node, field):
        return self.health.get(node, {}).get(field)

    def _on_response(self, response):
        if response["type"] in ("done", "error") and not response["unasked"]:
            self.ends[response["turn_id"]].append(response["content"])
