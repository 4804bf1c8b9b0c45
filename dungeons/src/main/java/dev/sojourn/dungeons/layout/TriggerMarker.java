package dev.sojourn.dungeons.layout;

import dev.sojourn.dungeons.definition.TriggerMarkerOptions;
import dev.sojourn.formats.block.BlockPos;

/** A trigger marker in a layout. */
public record TriggerMarker(BlockPos pos, TriggerMarkerOptions options) {}
