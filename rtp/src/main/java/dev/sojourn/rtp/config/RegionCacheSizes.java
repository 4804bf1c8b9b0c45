package dev.sojourn.rtp.config;

import dev.sojourn.formats.document.ConfigNode;

/**
 * How many entries each of a region's queues keeps. A backlog of 0 is the lite profile.
 *
 * @param personal for each online player who may have a queue of their own
 */
public record RegionCacheSizes(int hot, int cold, int backlog, int personal) {
  static final RegionCacheSizes DEFAULT = new RegionCacheSizes(10, 50, 1000, 0);

  static RegionCacheSizes read(ConfigNode node) {
    return new RegionCacheSizes(
        node.get("hot").integer(0, 100).or(DEFAULT.hot),
        node.get("cold").integer(0, 10_000).or(DEFAULT.cold),
        node.get("backlog").integer(0, 10_000).or(DEFAULT.backlog),
        node.get("personal").integer(0, 10).or(DEFAULT.personal));
  }
}
