package dev.omok.server.lobby;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class LobbyIT extends LobbyTest {}
