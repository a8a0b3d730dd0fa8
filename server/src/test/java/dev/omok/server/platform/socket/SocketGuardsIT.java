package dev.omok.server.platform.socket;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class SocketGuardsIT extends SocketGuardsTest {}
