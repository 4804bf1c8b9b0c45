/**
 * Where an add-on begins: see {@link dev.sojourn.api.AddOn}. Nothing in this package or those below
 * it takes or returns null.
 *
 * <p>Code compiled against one version keeps working with later ones. Those may add types, default
 * methods to the interfaces that add-ons implement, and any method to those marked {@link
 * org.jetbrains.annotations.ApiStatus.NonExtendable}, which only Sojourn implements. A record keeps
 * its components, and new kinds of event may come, so a {@code switch} over events needs a {@code
 * default}.
 */
@NullMarked
package dev.sojourn.api;

import org.jspecify.annotations.NullMarked;
