package dev.omok.server.platform.site;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class PreviewsIT extends PreviewsTest {}
