package dev.sojourn.rtp.config;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Range;

/** How many entries each of a region's queues keeps. A backlog of 0 is the lite profile. */
public record RegionCacheSizes(
    @Range(min = 0, max = 100) @Default("10") int hot,
    @Range(min = 0, max = 10_000) @Default("50") int cold,
    @Range(min = 0, max = 10_000) @Default("1000") int backlog,
    @Doc("For each player with a queue of their own.") @Range(min = 0, max = 10) @Default("0")
        int personal) {}
