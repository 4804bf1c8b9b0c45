package dev.sojourn.core.rtp.config;

import dev.sojourn.formats.document.Node;

/**
 * How many entries each of a region's queues keeps. A backlog of 0 is the lite profile.
 *
 * @param personal for each online player who may have a queue of their own
 */
public record CacheSizes(int hot, int cold, int backlog, int personal) {
  static final CacheSizes STANDARD = new CacheSizes(10, 50, 1000, 0);

  static CacheSizes read(Node node) {
    return new CacheSizes(
        node.get("hot").integer(0, 100).or(STANDARD.hot),
        node.get("cold").integer(0, 10_000).or(STANDARD.cold),
        node.get("backlog").integer(0, 10_000).or(STANDARD.backlog),
        node.get("personal").integer(0, 10).or(STANDARD.personal));
  }
}
