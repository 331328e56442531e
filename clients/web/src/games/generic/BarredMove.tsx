import { Icon } from "../../ui";

export const BarredMove = ({ what, why }: { what: string; why: string }) => (
  <p class="barred">
    <Icon name="lock" />
    <span>
      <b>{what}</b> {why}
    </span>
  </p>
);
