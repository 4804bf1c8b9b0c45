package dev.sojourn.core.dungeon.layout;

import dev.sojourn.core.dungeon.definition.TriggerOptions;
import dev.sojourn.formats.block.BlockPos;

/** A trigger marker in a layout. */
public record Tripwire(BlockPos pos, TriggerOptions options) {}
