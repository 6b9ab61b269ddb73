import { find, setHidden } from "../dom.js";
import { HEAD, PICTURE } from "../link/topics.js";

const FRAME_MS = 400;
const radians = (slider) => (slider.valueAsNumber * Math.PI) / 180;

/** What her camera sees, and the head that it is on. Frames come only while they are in sight. */
export function showCamera({ link, nodes, body }) {
  const [panel, view, head] = ["#camera", "#camera img", "#head"].map((part) => find(part));
  const [pan, tilt] = [find("#pan"), find("#tilt")];
  let inSight = false;
  let unwatch = null;

  function follow() {
    const hasCamera = nodes.report("cnc").details.camera === "on";
    setHidden(head, !body.live || (body.state.armed ?? null) === null);
    setHidden(view, !hasCamera);
    setHidden(panel, head.hidden && view.hidden);
    const wanted = hasCamera && inSight && link.open && !document.hidden;
    if (wanted && !unwatch) {
      unwatch = link.watch(PICTURE, FRAME_MS, ({ data }) => {
        view.src = `data:image/jpeg;base64,${data}`;
      });
    } else if (!wanted && unwatch) {
      unwatch();
      unwatch = null;
    }
  }

  // A slider's right is her right, which is a negative angle.
  const point = () => link.publish(HEAD, { pan: -radians(pan), tilt: radians(tilt) });
  head.addEventListener("input", point);
  head.addEventListener("reset", () => setTimeout(point));
  new IntersectionObserver((entries) => {
    inSight = entries.at(-1).isIntersecting;
    follow();
  }).observe(panel);
  nodes.on("tick", follow);
}
