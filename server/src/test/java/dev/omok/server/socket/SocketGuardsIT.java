package dev.omok.server.socket;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class SocketGuardsIT extends SocketGuardsTest {}
