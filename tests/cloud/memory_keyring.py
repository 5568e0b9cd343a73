"""A keyring that lasts as long as one test, in place of the system's."""

from keyring.backend import KeyringBackend

passwords = {}


class MemoryKeyring(KeyringBackend):
    priority = 1

    def get_password(self, service, username):
        return passwords.get((service, username))

    def set_password(self, service, username, password):
        passwords[service, username] = password

    def delete_password(self, service, username):
        del passwords[service, username]
