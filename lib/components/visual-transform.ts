import type { Visual } from "../engine/contracts.js";
import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";

/**
 * Moves, scales and turns its node about the pivot for show, as for a shake or a transition. World corners, matrices
 * and hit tests follow it. The node's fields do not, and no layout runs.
 */
export class VisualTransform
  extends /* @__PURE__ */ defineComponent(
    Component,
    "VisualTransform",
    {
      offset: { kind: "vector", default: { x: 0, y: 0 }, affects: "position" },
      scale: { kind: "vector", default: { x: 1, y: 1 }, affects: "position" },
      rotation: { kind: "number", default: 0, affects: "position" },
    },
    { visual: (settings: Visual) => settings },
  ) {}
