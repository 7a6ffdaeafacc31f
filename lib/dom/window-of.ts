/** An element may be in another frame. In jsdom, its window lacks what only a browser that draws has. */
export const windowOf = (element: Element): typeof window => element.ownerDocument.defaultView ?? window;
