package dev.omok.server.browse;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class BrowseIT extends BrowseTest {}
