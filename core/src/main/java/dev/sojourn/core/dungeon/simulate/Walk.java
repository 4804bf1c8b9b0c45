package dev.sojourn.core.dungeon.simulate;

import dev.sojourn.formats.block.BlockPos;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where a player can get to from where they are now, and whether they could then come back. */
final class Walk {
  /**
   * How a goal is reached.
   *
   * @param returnable whether there is a way back from there
   * @param rank lower for what is nearer
   */
  record Route(Stance end, boolean returnable, int rank) {}

  private static final class Node {
    final Stance stance;
    final List<Node> sources = new ArrayList<>(Lane.SIDES.size());
    @Nullable List<Node> moves;

    /** The numbers of the last searches that came here, and that found a way back. */
    int reachedIn;

    int returnableIn;
    int rank;

    Node(Stance stance) {
      this.stance = stance;
    }
  }

  private final Terrain terrain;
  private final Locks locks;
  private final Moves moves;
  private final Long2ObjectMap<List<Node>> byColumn = new Long2ObjectOpenHashMap<>();
  private final IdentityHashMap<Goal, Optional<Route>> routes = new IdentityHashMap<>();
  private Stance position;
  private List<Node> reached = List.of();
  private int search;

  Walk(Terrain terrain, BlockPos start) {
    this.terrain = terrain;
    this.locks = new Locks(terrain);
    this.moves = new Moves(terrain, locks);
    this.position = Stance.in(start);
    survey();
  }

  boolean hasFooting() {
    return moves.isSteady(position);
  }

  /** The nearest way to a goal, and one with a way back if there is any. */
  Optional<Route> to(Goal goal) {
    return routes.computeIfAbsent(goal, this::find);
  }

  void follow(Route route) {
    position = route.end();
    if (!route.returnable()) {
      survey();
    }
  }

  /** Puts the player elsewhere, as a teleport does. */
  void jumpTo(BlockPos feet) {
    position = Stance.in(feet);
    survey();
  }

  /** Takes blocks away, as a gate does. */
  void open(List<BlockPos> blocks) {
    blocks.forEach(terrain::clear);
    blocks.forEach(this::forgetAround);
    survey();
  }

  /** How many positions would still be reachable from a route's end. */
  int prospects(Route route) {
    Set<Node> seen = new HashSet<>(Set.of(node(route.end())));
    Queue<Node> edge = new ArrayDeque<>(seen);
    while (!edge.isEmpty()) {
      movesOf(edge.remove()).stream().filter(seen::add).forEach(edge::add);
    }
    return seen.size();
  }

  private void survey() {
    Set<BlockPos> thrown;
    do {
      thrown = locks.heldOpen();
      thrown.forEach(this::forgetAround);
      spread();
    } while (locks.heldOpen().size() > thrown.size());
    Queue<Node> edge = new ArrayDeque<>(List.of(reached.getFirst()));
    reached.getFirst().returnableIn = search;
    while (!edge.isEmpty()) {
      for (Node source : edge.remove().sources) {
        if (source.returnableIn != search) {
          source.returnableIn = search;
          edge.add(source);
        }
      }
    }
    routes.clear();
  }

  private void spread() {
    search++;
    reached = new ArrayList<>();
    visit(node(position));
    for (int next = 0; next < reached.size(); next++) {
      Node from = reached.get(next);
      for (Node to : movesOf(from)) {
        visit(to);
        to.sources.add(from);
      }
    }
  }

  private void visit(Node node) {
    if (node.reachedIn != search) {
      node.reachedIn = search;
      node.rank = reached.size();
      node.sources.clear();
      reached.add(node);
    }
  }

  private List<Node> movesOf(Node node) {
    if (node.moves == null) {
      node.moves = new ArrayList<>(Lane.SIDES.size());
      for (Stance end : moves.from(node.stance)) {
        node.moves.add(node(end));
      }
    }
    return node.moves;
  }

  private Optional<Route> find(Goal goal) {
    List<Node> near =
        around(goal.centre(), (int) goal.radius()).stream()
            .filter(node -> node.reachedIn == search)
            .filter(node -> node.stance.distanceTo(goal.centre()) <= goal.radius())
            .toList();
    if (near.isEmpty()) {
      return Optional.empty();
    }
    Predicate<Stance> test = goal.test().get();
    return near.stream()
        .filter(node -> test.test(node.stance))
        .map(node -> new Route(node.stance, node.returnableIn == search, node.rank))
        .min(
            Comparator.comparing((Route route) -> !route.returnable())
                .thenComparingInt(Route::rank));
  }

  private void forgetAround(BlockPos pos) {
    around(pos, Moves.WIDEST_GAP + 1).forEach(node -> node.moves = null);
  }

  private List<Node> around(BlockPos centre, int blocks) {
    List<Node> nodes = new ArrayList<>();
    for (int x = centre.x() - blocks; x <= centre.x() + blocks; x++) {
      for (int z = centre.z() - blocks; z <= centre.z() + blocks; z++) {
        nodes.addAll(byColumn.getOrDefault(column(x, z), List.of()));
      }
    }
    return nodes;
  }

  private Node node(Stance stance) {
    List<Node> column =
        byColumn.computeIfAbsent(column(stance.x(), stance.z()), unused -> new ArrayList<>(1));
    for (Node known : column) {
      if (known.stance.height() == stance.height()) {
        return known;
      }
    }
    column.add(new Node(stance));
    return column.getLast();
  }

  private static long column(int x, int z) {
    return (long) x << Integer.SIZE | Integer.toUnsignedLong(z);
  }
}
