import os

from support.domains import free_domains
from support.graph import ros_peer


def test_no_test_is_given_a_domain_in_which_a_node_runs():
    with ros_peer():
        assert int(os.environ["ROS_DOMAIN_ID"]) not in free_domains()
