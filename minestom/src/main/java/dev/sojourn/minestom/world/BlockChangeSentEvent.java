package dev.sojourn.minestom.world;

import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.event.Event;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;

/** Sojourn is sending the viewers of a chunk a new block. Called on any thread. */
public record BlockChangeSentEvent(Chunk chunk, BlockVec pos, Block before, Block after)
    implements Event {}
