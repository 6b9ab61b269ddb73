import { capitalised, find, setHidden, setText } from "../dom.js";
import { ARM, PLUG } from "../link/topics.js";

/** The real robot's motors: disarmed at boot, and held while she is plugged in. */
export function showInterlock(link, body) {
  const bar = find("#interlock");
  const button = find("button", bar);
  let press = null;

  function render() {
    const { armed = null, plugged_in: pluggedIn, fault } = body.state ?? {};
    setHidden(bar, !body.live || armed === null);
    if (bar.hidden) return;
    const [label, topic, message] = pluggedIn
      ? ["She is unplugged", PLUG, { plugged_in: false }]
      : [armed ? "Disarm" : "Arm", ARM, { armed: !armed }];
    press = () => link.publish(topic, message);
    setText(find("p", bar), `${capitalised(fault || "the motors are armed")}.`);
    setText(button, label);
    button.classList.toggle("primary", !armed && !pluggedIn);
  }

  // The second click of a double one would land on the opposite order.
  button.addEventListener("click", (event) => event.detail < 2 && press?.());
  body.on("state", render);
  body.on("tick", render);
}
