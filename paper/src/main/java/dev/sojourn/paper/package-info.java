/**
 * The plugin for Paper, Folia and Spigot: what Bukkit calls, and what it offers other plugins. All
 * game logic is in the engine.
 */
@NullMarked
@ApiStatus.Internal
package dev.sojourn.paper;

import org.jetbrains.annotations.ApiStatus;
import org.jspecify.annotations.NullMarked;
