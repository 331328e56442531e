import { useEffect, useState } from "preact/hooks";

interface Answer<T> {
  /** The latest answer, which stays while the next is awaited. */
  value?: T;
  error?: unknown;
  loading: boolean;
}

/** Asks again whenever `inputs` change, and ignores an answer that has been overtaken. */
export function useAnswer<T>(question: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<{ value?: T; error?: unknown; inputs?: unknown[] }>({});
  useEffect(() => {
    let current = true;
    question().then(
      (value) => current && setAnswer({ value, inputs }),
      (error) => current && setAnswer({ error, inputs }),
    );
    return () => void (current = false);
  }, inputs);
  const loading = !answer.inputs?.every((input, index) => input === inputs[index]);
  return { value: answer.value, error: answer.error, loading };
}

/** A form's fields, and a function that changes some of them. */
export function useFields<T extends object>(initial: T | (() => T)): [T, (changes: Partial<T>) => void] {
  const [fields, setFields] = useState(initial);
  return [fields, (changes) => setFields((old) => ({ ...old, ...changes }))];
}

/** `value`, once it has stayed the same for a while. */
export function useSettled<T>(value: T, milliseconds: number): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
