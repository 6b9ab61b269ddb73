from aurora.agency import notebook
from aurora.agency.orders import Order
from aurora.contracts.errors import AuroraError


def test_a_stop_that_cannot_be_saved_still_holds_after_a_restart(monkeypatch):
    def refuse(*_):
        raise AuroraError("The disk is full.")

    order = Order(kind="charge", doing="charging")
    notebook.save_wants(notebook.Wants(exploring=True, order=order))
    monkeypatch.setattr(notebook, "write_private", refuse)
    notebook.save_wants(stopped := notebook.Wants(exploring=False))
    assert notebook.read_wants() == stopped
