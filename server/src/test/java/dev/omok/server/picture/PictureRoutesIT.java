package dev.omok.server.picture;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class PictureRoutesIT extends PictureRoutesTest {}
