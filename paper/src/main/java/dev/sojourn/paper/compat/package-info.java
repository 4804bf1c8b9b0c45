/**
 * All that differs between Paper, Folia and Spigot. Nothing outside this package calls what Spigot
 * lacks, and nothing anywhere calls what came after 1.21.0.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper.compat;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
