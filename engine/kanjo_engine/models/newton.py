"""Minimise a smooth convex function by truncated Newton steps (Nocedal and Wright, algorithm 7.1)."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from kanjo_engine import execution

Array = NDArray[np.float64]
Objective = Callable[[Array], tuple[float, Array, Callable[[Array], Array]]]
"""Gives the value at a point, the gradient, and a function that multiplies by the Hessian."""

_MOST_STEPS, _MOST_INNER_STEPS, _MOST_HALVINGS = 200, 250, 40


def minimise(objective: Objective, point: Array, tolerance: float) -> Array:
    """Step from `point` until a step's predicted decrease is less than `tolerance` times the value."""
    value, gradient, hessian_times = objective(point)
    steepest = _dot(gradient, gradient) or 1.0
    for _ in range(_MOST_STEPS):
        # Far from the minimum the quadratic is a poor guide, and not worth solving well.
        slack = min(0.5, max(0.1, (_dot(gradient, gradient) / steepest) ** 0.125))
        step = _conjugate_gradients(hessian_times, -gradient, slack)
        decrease = -_dot(gradient, step)
        for _ in range(_MOST_HALVINGS):
            reached, gradient, hessian_times = objective(point + step)
            if reached <= value - 1e-4 * decrease:
                break
            step, decrease = step / 2, decrease / 2
        point, value = point + step, reached
        if decrease <= tolerance * value:
            break
    return point


def _conjugate_gradients(times: Callable[[Array], Array], target: Array, slack: float) -> Array:
    """Solve `times(x) = target` until the residual is that share of the target."""
    solution, residual, direction = np.zeros_like(target), target.copy(), target.copy()
    initial = remaining = _dot(residual, residual)
    for _ in range(_MOST_INNER_STEPS):
        execution.checkpoint()
        if remaining <= slack**2 * initial:
            break
        product = times(direction)
        if (curvature := _dot(direction, product)) <= 0:
            break
        solution += remaining / curvature * direction
        residual -= remaining / curvature * product
        previous, remaining = remaining, _dot(residual, residual)
        direction *= remaining / previous
        direction += residual
    return solution


def _dot(left: Array, right: Array) -> float:
    # Not BLAS: its threads would outlive a fork, and its sums depend on how many there are.
    return float(np.einsum("ij,ij->", left, right))
