/**
 * An array that is no literal. Once a large tree has been made, V8 starts to make a literal's copies in the old
 * generation, where a dead one keeps all that it points to alive until the next full collection.
 */
export function listOf<T extends unknown[]>(...items: T): T {
  return items;
}
