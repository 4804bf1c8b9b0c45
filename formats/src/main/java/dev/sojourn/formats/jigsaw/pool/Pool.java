package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.chance.Weighted;

/**
 * A template pool.
 *
 * @param fallback the pool that is tried when nothing of this one fits, or the layout is deep
 *     enough
 */
public record Pool(Weighted<Element> elements, String fallback) {}
