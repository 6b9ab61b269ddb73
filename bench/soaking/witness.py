"""A ROS node beside the stack. It sees her move and answer also while the gateway is dead."""

import json
from collections import defaultdict
from contextlib import contextmanager

from nav_msgs.msg import Odometry
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import String

from aurora.contracts import topics
from aurora.contracts.settings import Settings
from aurora.ros.process import limit_discovery
from support.graph import ros_peer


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
    # Like the stack's own nodes, it must outlast kills and a clock that is put back.
    limit_discovery(Settings())
    with ros_peer() as peer:
        yield Witness(peer, stillness)
