/** What a component's constructor takes. */
export type OptionsOf<C extends abstract new (options: never) => unknown> = NonNullable<ConstructorParameters<C>[0]>;
