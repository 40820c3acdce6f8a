from highorbit.core.overrides import overriding


class Base:
    def speed(self): ...

    def turn(self): ...


class Fast(Base):
    def speed(self): ...


class Heir(Fast):
    pass


class Turning:
    def turn(self): ...


class Mixed(Turning, Base):
    pass


def test_an_override_counts_whether_it_is_own_inherited_or_mixed_in():
    base, fast, heir, mixed = objects = [Base(), Fast(), Heir(), Mixed()]
    assert overriding(objects, "speed") == [fast, heir]
    assert overriding(objects, "turn") == [mixed]
    assert overriding(objects, "turn", "speed") == [fast, heir, mixed]
    assert overriding([base], "turn", "speed") == []
