package dev.sojourn.engine.boot;

import dev.sojourn.common.economy.EconomyProvider;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.text.MessageRenderer;
import dev.sojourn.engine.config.ServerFolder;
import dev.sojourn.engine.wiring.DefaultGateway;
import dev.sojourn.gameplay.reward.RewardCommandRunner;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.PlayerStateStore;
import dev.sojourn.platform.host.Platform;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * What a host supplies to the engine.
 *
 * @param platform the platform, with its worlds already open
 * @param playerStateStore what is saved of a player besides their records
 * @param economy the host's money, in place of Sojourn's coins
 * @param console given Sojourn's own console, returns the one that runs a reward's commands
 * @param reread reads the owner's files again, off the tick
 * @param restartNotice says which changes a reload cannot apply on this host
 */
public record HostBindings(
    Platform platform,
    ServerFolder folder,
    MessageRenderer messages,
    RecordRepository recordRepository,
    PlayerStateStore playerStateStore,
    Optional<EconomyProvider> economy,
    UnaryOperator<RewardCommandRunner> console,
    List<DefaultGateway> defaultGateways,
    Supplier<ReloadedConfig> reread,
    Message restartNotice) {}
