import { rectTransformOptions, type SceneNode } from "../index.js";
import { asMap, asNumber } from "./fields.js";
import { readOptions, type Warn } from "./read-options.js";
import type { UnityNode } from "./read-tree.js";

type Pose = SceneNode & Required<Pick<SceneNode, "anchoredPosition" | "localScale" | "rotation">>;

const TILT_TOLERANCE = 1e-5;
const DEGREES = 180 / Math.PI;

/** A transform's own fields. A plain Transform's position becomes `anchoredPosition`. */
export function readPose({ fields, isRect }: UnityNode, warn: Warn): Pose {
  const saved = isRect ? fields : { m_AnchoredPosition: fields.m_LocalPosition, m_LocalScale: fields.m_LocalScale };
  const pose: Pose = {
    anchoredPosition: { x: 0, y: 0 },
    localScale: { x: 1, y: 1 },
    rotation: 0,
    ...readOptions(rectTransformOptions, saved, warn),
  };
  const [x, y, z, w] = [..."xyzw"].map((part) => asNumber(asMap(fields.m_LocalRotation)[part], part === "w" ? 1 : 0));
  const tilt = Math.hypot(x, y);
  if (!Number.isFinite(tilt + z + w)) {
    warn("unusable-value", "m_LocalRotation is out of range, so its default is used.");
    return pose;
  }
  if (tilt > TILT_TOLERANCE && Math.hypot(z, w) <= TILT_TOLERANCE) {
    // Half a turn about an axis in the plane is exactly a mirror image.
    const localScale = { x: pose.localScale.x, y: -pose.localScale.y };
    return { ...pose, localScale, rotation: 2 * Math.atan2(y, x) * DEGREES };
  }
  if (tilt > TILT_TOLERANCE) warn("3d-rotation", "It is rotated out of the plane. Only the rotation about z is kept.");
  return { ...pose, rotation: 2 * Math.atan2(z, w) * DEGREES };
}

/** Folds a plain Transform into its child's pose. */
export function underTransform(pose: Pose, parent: Pose, warn: Warn): Pose {
  const { x: scaleX, y: scaleY } = parent.localScale;
  if (Math.abs(scaleX) !== Math.abs(scaleY) && Math.abs(Math.sin(pose.rotation / DEGREES)) > TILT_TOLERANCE) {
    warn("unusable-value", "It is rotated under a Transform whose scale is uneven. The skew is left out.");
  }
  const [cos, sin] = [Math.cos(parent.rotation / DEGREES), Math.sin(parent.rotation / DEGREES)];
  const [x, y] = [pose.anchoredPosition.x * scaleX, pose.anchoredPosition.y * scaleY];
  return {
    ...pose,
    anchoredPosition: {
      x: parent.anchoredPosition.x + x * cos - y * sin,
      y: parent.anchoredPosition.y + x * sin + y * cos,
    },
    localScale: { x: pose.localScale.x * scaleX, y: pose.localScale.y * scaleY },
    rotation: parent.rotation + (scaleX * scaleY < 0 ? -pose.rotation : pose.rotation),
  };
}
