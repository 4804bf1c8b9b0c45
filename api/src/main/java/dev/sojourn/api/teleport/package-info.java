/**
 * What an add-on can bring to random teleport, through {@link
 * dev.sojourn.api.teleport.TeleportExtensions}. Each type says on which thread it is called. What
 * an add-on throws is logged and counts as a no; it never harms a player or the server.
 */
@NullMarked
package dev.sojourn.api.teleport;

import org.jspecify.annotations.NullMarked;
