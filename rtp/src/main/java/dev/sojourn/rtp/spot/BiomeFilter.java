package dev.sojourn.rtp.spot;

import java.util.Set;
import java.util.TreeSet;

/**
 * The biomes in which a region lets players land, by id.
 *
 * @param allowed empty to allow all that are not denied
 */
public record BiomeFilter(Set<String> allowed, Set<String> denied) {
  public static final BiomeFilter ANY = new BiomeFilter(Set.of(), Set.of());

  public BiomeFilter {
    allowed = Set.copyOf(allowed);
    denied = Set.copyOf(denied);
  }

  public boolean accepts(String biome) {
    return (allowed.isEmpty() || allowed.contains(biome)) && !denied.contains(biome);
  }

  String fingerprint() {
    return new TreeSet<>(allowed) + " less " + new TreeSet<>(denied);
  }
}
