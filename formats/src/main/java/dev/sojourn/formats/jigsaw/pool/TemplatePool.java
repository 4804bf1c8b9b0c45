package dev.sojourn.formats.jigsaw.pool;

import dev.sojourn.formats.jigsaw.random.WeightedList;

/**
 * A template pool.
 *
 * @param fallback the pool that is tried when nothing of this one fits, or the layout is deep
 *     enough
 */
public record TemplatePool(WeightedList<PoolElement> elements, String fallback) {}
