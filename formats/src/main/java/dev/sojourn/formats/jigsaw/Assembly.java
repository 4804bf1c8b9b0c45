package dev.sojourn.formats.jigsaw;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.Box;
import dev.sojourn.formats.jigsaw.chance.GameRandom;
import dev.sojourn.formats.jigsaw.pool.Element;
import dev.sojourn.formats.jigsaw.pool.Pool;
import dev.sojourn.formats.jigsaw.pool.Structure;
import dev.sojourn.formats.jigsaw.template.Connector;
import dev.sojourn.formats.jigsaw.template.Rotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/**
 * Grows one layout from its start piece. It draws random numbers in exactly the game's order,
 * because a number drawn early, late or not at all changes the rest of the layout.
 */
final class Assembly {
  /** The expansion hack leaves taller pieces alone. */
  private static final int LOW_PIECE = 16;

  private static final Comparator<Connector> SELECTION_ORDER =
      Comparator.comparingInt(Connector::selectionPriority).reversed();

  /** A piece whose connectors are yet to be tried, and the space that its children share. */
  private record Growing(Piece piece, Space space, int priority) {}

  private final Structure structure;
  private final AliasedPools pools;
  private final int surface;
  private final GameRandom random;
  private final Budget budget;
  private final List<Piece> pieces = new ArrayList<>();
  private final Queue<Growing> queue =
      new PriorityQueue<>(
          Comparator.comparingInt(Growing::priority)
              .reversed()
              .thenComparingInt(growing -> growing.piece().index()));

  Assembly(Structure structure, AliasedPools pools, int surface, GameRandom random, Budget budget) {
    this.structure = structure;
    this.pools = pools;
    this.surface = surface;
    this.random = random;
    this.budget = budget;
  }

  /** An element's connectors in the order in which they are tried. */
  List<Connector> shuffledConnectors(Element element, Rotation rotation) {
    List<Connector> connectors = random.shuffled(element.connectors(rotation));
    budget.spend(1L + connectors.size());
    connectors.sort(SELECTION_ORDER);
    return connectors;
  }

  List<Piece> growFrom(Piece start) {
    Box box = start.box();
    BlockPos centre =
        new BlockPos((box.minX() + box.maxX()) / 2, surface, (box.minZ() + box.maxZ()) / 2);
    add(start, new Space(structure.reach().around(centre).orElse(box), budget), 0);
    while (!queue.isEmpty()) {
      grow(queue.remove());
    }
    return pieces;
  }

  private void add(Piece piece, Space space, int priority) {
    budget.addPiece();
    pieces.add(piece);
    space.take(piece.box());
    if (piece.depth() <= structure.depth()) {
      queue.add(new Growing(piece, space, priority));
    }
  }

  private void grow(Growing growing) {
    Piece parent = growing.piece();
    Space interior = new Space(parent.box(), budget);
    for (Connector connector : shuffledConnectors(parent.element(), parent.rotation())) {
      boolean inward = parent.box().contains(parent.origin().plus(connector.ahead()));
      Space space = inward ? interior : growing.space();
      pools
          .resolve(connector.pool())
          .flatMap(pool -> firstFit(parent, connector, candidates(pool, parent.depth()), space))
          .ifPresent(child -> add(child, space, connector.placementPriority()));
    }
  }

  private List<Element> candidates(Pool pool, int depth) {
    List<Element> candidates = new ArrayList<>();
    if (depth != structure.depth()) {
      candidates.addAll(pool.elements().shuffled(random));
    }
    candidates.addAll(pools.fallbackOf(pool).shuffled(random));
    budget.spend(candidates.size());
    return candidates;
  }

  private Optional<Piece> firstFit(
      Piece parent, Connector connector, List<Element> candidates, Space space) {
    Set<Element> tried = new HashSet<>();
    for (Element element : candidates) {
      if (element == Element.EMPTY) {
        break;
      }
      if (!tried.add(element)) {
        skipRetrying(element);
        continue;
      }
      for (Rotation rotation : random.shuffled(Rotation.ALL)) {
        for (Connector own : shuffledConnectors(element, rotation)) {
          if (connector.accepts(own)) {
            Piece child = joined(parent, connector, element, rotation, own);
            if (space.fits(child.box())) {
              return Optional.of(child);
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  /**
   * Skips an element that already failed to fit. The game tries it again anyway, so this consumes
   * the same random numbers.
   */
  private void skipRetrying(Element element) {
    int connectors = element.connectors(Rotation.NONE).size();
    budget.spend(Rotation.ALL.size() * (1L + connectors));
    random.skipShuffle(Rotation.ALL.size());
    for (int turn = 0; turn < Rotation.ALL.size(); turn++) {
      random.skipShuffle(connectors);
    }
  }

  private Piece joined(
      Piece parent, Connector connector, Element element, Rotation rotation, Connector own) {
    BlockPos joint = parent.origin().plus(connector.ahead());
    if (!parent.element().isRigid() || !element.isRigid()) {
      joint = new BlockPos(joint.x(), surface, joint.z());
    }
    BlockPos origin = joint.minus(own.pos());
    Box box = reservedBox(element, rotation).moved(origin);
    return new Piece(
        pieces.size(), parent.index(), parent.depth() + 1, element, origin, rotation, box);
  }

  private Box reservedBox(Element element, Rotation rotation) {
    Box box = element.box(rotation);
    if (!structure.expansionHack() || element.height() > LOW_PIECE) {
      return box;
    }
    int tallest = 0;
    budget.spend(element.connectors(rotation).size());
    for (Connector connector : element.connectors(rotation)) {
      if (box.contains(connector.ahead())) {
        tallest = Math.max(tallest, pools.tallestFrom(connector.pool()));
      }
    }
    return tallest == 0
        ? box
        : box.union(Box.spanning(box.min(), box.min().plus(0, tallest + 1, 0)));
  }
}
