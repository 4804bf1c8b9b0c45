/**
 * Where an add-on begins: see {@link dev.sojourn.api.AddOn}. Nothing in this package or those below
 * it takes or returns null.
 *
 * <p>Code compiled against one version keeps working with later ones. Those may add types, default
 * methods to the interfaces that add-ons implement, and any method to those marked {@link
 * org.jetbrains.annotations.ApiStatus.NonExtendable}, which only Sojourn implements. New kinds of
 * event may come, so a {@code switch} over events needs a {@code default}.
 *
 * <p>A record keeps its accessors, and may gain components. So match it by its type, never with a
 * record pattern, and do not call a constructor that is marked {@link
 * org.jetbrains.annotations.ApiStatus.Internal}.
 */
@NullMarked
package dev.sojourn.api;

import org.jspecify.annotations.NullMarked;
