package dev.sojourn.core.rtp.queue;

import dev.sojourn.core.platform.Border;
import dev.sojourn.core.rtp.config.Area;
import dev.sojourn.core.rtp.select.BadTile;
import dev.sojourn.core.rtp.select.Land;
import dev.sojourn.core.rtp.select.Pool;
import dev.sojourn.core.rtp.shape.Spread;
import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Kind;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;

/**
 * A region's chunk pool, built for one world border, with the store that persists its bad chunks.
 *
 * @param fencedOff whether the region has land, but all of it is outside the border
 * @param shelved the names of the tiles that are stored
 */
record Atlas(
    Survey survey,
    Border border,
    boolean fencedOff,
    Pool pool,
    Shelf<BadTile> shelf,
    Set<String> shelved) {
  private static final Kind<BadTile> BAD_LAND =
      new Kind<>(
          "rtp_bad_land", tile -> Blob.of(tile.toBytes()), body -> BadTile.fromBytes(body.bytes()));

  /** Builds the pool and loads its stored bad chunks. Call it off the tick threads. */
  static CompletableFuture<Atlas> draw(Plan plan, Survey survey, Border border, Journal journal) {
    Land land = survey.within(border);
    Pool pool = new Pool(land, plan.area().map(Area::spread).orElse(Spread.FLAT));
    Shelf<BadTile> shelf = new Shelf<>(journal, BAD_LAND, plan.region(), survey.edition());
    boolean fencedOff = land.isEmpty() && !survey.land().isEmpty();
    return shelf
        .load()
        .thenApply(known -> {
          known.values().forEach(pool::recall);
          return new Atlas(survey, border, fencedOff, pool, shelf, new TreeSet<>(known.keySet()));
        });
  }

  /** Stores up to {@code limit} of the tiles that have new bad chunks, and returns them. */
  List<BadTile> save(int limit) {
    List<BadTile> changed = pool.takeChanged(limit);
    if (!changed.isEmpty()) {
      Commit commit = shelf.journal().begin();
      for (BadTile tile : changed) {
        String name = Long.toString(tile.tile());
        shelved.add(name);
        shelf.put(commit, name, tile);
      }
      commit.submit();
    }
    return changed;
  }

  /** Deletes what is stored. The pool keeps its bad chunks, so it must not be saved again. */
  void forget(Commit commit) {
    shelf.drop(commit, shelved);
    shelved.clear();
  }

  /** Copies the bad chunks that the previous pool found while this one was being built. */
  void takeOver(Atlas earlier) {
    earlier.save(Integer.MAX_VALUE).forEach(pool::recall);
    shelved.addAll(earlier.shelved);
  }
}
