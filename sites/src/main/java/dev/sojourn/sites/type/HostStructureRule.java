package dev.sojourn.sites.type;

import java.util.List;

/**
 * The structures that can hold a site of this type.
 *
 * @param priority of two types that name a structure, the higher takes it
 */
public record HostStructureRule(List<String> structures, int priority) {}
